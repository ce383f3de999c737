import { Picture } from '../pictures/Picture.tsx';
import type { Back, Card } from './card.ts';

interface Props {
  cards: Card[];
  isFolded: boolean;
  pathOf(picture: string): string;
}

/** In points. Four by two leaves half an inch at the ends of Letter, where three by three would leave a quarter. */
const [WIDTH, HEIGHT, COLUMNS, ROWS] = [180, 252, 4, 2];
const [WIDE, HIGH] = [WIDTH * COLUMNS, HEIGHT * ROWS];

/** A mark stands off the cards by `GAP`, so that a cut which wanders leaves none of it on them. */
const [GAP, MARK] = [3, 12];
const REACH = GAP + MARK;

function CutMarks({ isFolded }: Pick<Props, 'isFolded'>) {
  const lines = (count: number, step: number) => Array.from({ length: count + 1 }, (_, at) => at * step);
  const marks = [
    ...lines(COLUMNS, WIDTH).map((x) => `M${x} ${-GAP}v${-MARK}M${x} ${HIGH + GAP}v${MARK}`),
    ...lines(ROWS, HEIGHT).map((y) => `M${-GAP} ${y}h${-MARK}M${WIDE + GAP} ${y}h${MARK}`),
  ];
  return (
    <svg class="cut-marks" viewBox={`${-REACH} ${-REACH} ${WIDE + 2 * REACH} ${HIGH + 2 * REACH}`} aria-hidden="true">
      <path d={marks.join('')} />
      {isFolded && <path d={`M${WIDE / 2} 0V${HIGH}`} stroke-dasharray="2 4" />}
    </svg>
  );
}

function BackFace({ back: { title, picture, aside }, pathOf }: { back: Back } & Pick<Props, 'pathOf'>) {
  return (
    <div class={aside ? 'playing-card back kept-out' : 'playing-card back'}>
      {!aside && <Picture path={pathOf(picture)} />}
      <b>{title}</b>
      {aside && <p>{aside}</p>}
    </div>
  );
}

/** Each card once and whole, and a blank page. `fitCards` and `fillPages` make them ready to print. */
export function CardStock({ cards, isFolded, pathOf }: Props) {
  return (
    <div class="card-stock" data-layout={isFolded ? 'folded' : 'both-sides'}>
      {cards.map(({ title, name, picture, body, foot, back, laterBack, copies = 1 }) => (
        <div class="written-card" data-name={title ?? name} data-copies={copies}>
          <div class="playing-card front">
            <div class="words" dir="auto">
              {title && (
                <header>
                  <b>{title}</b>
                  {picture && <Picture path={pathOf(picture)} />}
                </header>
              )}
              {body}
            </div>
            <p class="foot">
              <span>{foot}</span> <span class="card-number" />
            </p>
          </div>
          <BackFace back={back} pathOf={pathOf} />
          {laterBack && <BackFace back={laterBack} pathOf={pathOf} />}
        </div>
      ))}
      <div class="card-page">
        <CutMarks isFolded={isFolded} />
        <p class="directions">
          <span class="sheet-number" />
          <span>Print at full size, on {isFolded ? 'one side' : 'both sides'}.</span>
          <span>
            {isFolded ? 'Fold on the dotted line, glue, then cut.' : 'Flip on the short edge. Cut at the marks.'}
          </span>
          <span>Pictures: game-icons.net, CC BY 3.0</span>
        </p>
      </div>
    </div>
  );
}
