export interface Context {
  /** A built site, at base /. */
  site: string;
  /** The folder where the peers are installed. */
  peers: string;
}

export interface Row {
  work: string;
  ours: string;
  peer: string;
  target: string;
  met: boolean;
}

export const seconds = (value: number): string => `${value.toFixed(value < 1 ? 2 : 1)} s`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`;
