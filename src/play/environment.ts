// Dungeons and towns are places of their own, and only the wilderness goes by `environment`. So a player who
// chooses where monsters come from sets `place` as well.
import type { Value, Values } from '../table/variable.ts';

/** Where monsters come from now. */
export const environmentOf = (value: (name: string) => Value): Value =>
  value(value('place') === 'wilderness' ? 'environment' : 'place');

export const valuesForEnvironment = (environment: Value): Values =>
  environment === 'dungeon' || environment === 'urban' ? { place: environment } : { place: 'wilderness', environment };
