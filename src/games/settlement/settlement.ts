import { nodeOn, textOf, type Line, type Values } from 'rollbook/game';
import type { Stretch } from './map/stretches.ts';
import { BLOCK_TAGS, STREET_TAGS } from './needs.ts';

/** What the gazetteer says of a settlement as a whole. */
export type Aspect = 'name' | 'size' | 'people' | 'rule' | 'districts';

export interface Ware {
  name: string;
  price: string;
  /** It is not carried away. */
  isService?: true;
}

export interface Shop {
  trade: string;
  /** The key of its trade's row. The first release did not store it. */
  row?: string;
  quality: string;
  keeper?: string;
  /** Absent until the party has looked. */
  stock?: Ware[];
}

export interface District {
  name: string;
  /** A value of the `district` variable. A city's further districts have none until they are rolled. */
  kind?: string;
  /** Its disturbance check. A camp has none. */
  check?: Line;
  /** Empty until the district is detailed. */
  shops: Shop[];
  visited?: boolean;
  /** Those that have been walked, in order. */
  streets?: Stretch[];
}

export interface Walk {
  district: number;
  /** Blocks walked in this district before the present street. */
  blocks: number;
  street?: Line;
  /** The present street is the district's last on the map. */
  isMapped?: boolean;
  /** An alley, square or detail of the present street. */
  aside?: Line;
}

export interface Settlement {
  /** The rolls themselves, so that any can be rerolled long after. */
  parts?: Record<Aspect, Line>;
  /** The player's own name for it. */
  name?: string;
  districts: District[];
  walk?: Walk;
  /** The latest request of a merchant. */
  asked?: { district: number; shop: number; answer: Line };
}

export const settlementName = ({ name, parts }: Settlement): string | undefined =>
  name || (parts && textOf(parts.name.roll!.result));

/** The variables that its own rolls set, such as its size and disorder. */
export const valuesOf = ({ parts }: Pick<Settlement, 'parts'>): Values => ({
  ...parts?.size.roll!.sets,
  ...parts?.rule.roll!.sets,
});

export const valuesIn = (game: Settlement, { kind }: District): Values => ({
  ...valuesOf(game),
  ...(kind && { district: kind }),
});

export const isDisturbed = ({ check, kind }: District): boolean =>
  Boolean(check && nodeOn(check.roll!.result, `settlement/disturbance/${kind}`));

/** Each junction ends a block. */
export const blocksWalked = ({ blocks, street }: Walk): number =>
  blocks + Number(STREET_TAGS.has(street?.roll!.result, 'junction'));

/** How many blocks a district has. Homes take one more, and a camp is not divided. */
export function blocksIn({ parts }: Settlement, { kind }: District): number | undefined {
  const blocks = parts && BLOCK_TAGS.within(parts.districts.roll!.result)[0]?.argument;
  return blocks === undefined ? undefined : Number(blocks) + Number(kind === 'residential');
}

/** A city may have several districts of a kind, so the later ones are numbered. */
export function districtName({ districts }: Settlement, at: number): string {
  const { name } = districts[at]!;
  const earlier = districts.slice(0, at).filter((other) => other.name === name).length;
  return earlier > 0 ? `${name} ${earlier + 1}` : name;
}
