import type { Journey, RealmAction } from '../../../games/realm/journey.ts';
import type { Session } from '../mount.tsx';

export interface Props {
  session: Session<Journey, RealmAction>;
}
