/** In millimetres. */
export const PAPERS = {
  letter: { label: 'Letter', width: 215.9, height: 279.4 },
  a4: { label: 'A4', width: 210, height: 297 },
} as const;

export type Paper = keyof typeof PAPERS;

export const PAPER_NAMES = Object.keys(PAPERS) as Paper[];

export const pdfRoute = (paper: Paper, name: string): string => `/pdf/${paper}/${name}.pdf`;
