import type { Told } from '../../play/told.ts';
import { guarded, throwScriptMissing } from '../store/errors.ts';

/** Offers to pin a result. The code is fetched when it is first wanted. */
export const openPin = (line: Told) =>
  guarded(() => import('./PinForm.tsx').then((form) => form.offerPin(line), throwScriptMissing));
