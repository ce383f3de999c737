import { useEffect, useState } from 'preact/hooks';
import { die } from '../../dice/formula.ts';
import { signed } from '../../dice/notation.ts';
import { onTable } from '../../roll/roll.ts';
import { likelihoodsOf } from '../../table/likelihood.ts';
import { capitalised } from '../../table/phrases.ts';
import { lazy } from '../controls/lazy.tsx';
import { loadParser } from '../dice/load-parser.ts';
import { draft } from '../store/drafts.ts';
import { guarded } from '../store/errors.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { rollDice, rollNow, rollTyped } from './rolling.ts';

export const ORACLE = 'oracle/standard';

const Recent = lazy(() => import('./Recent.tsx'));

export function OraclePad() {
  const [scale, setScale] = useState<ReturnType<typeof likelihoodsOf>>([]);
  useEffect(() => {
    void guarded(async () => {
      await loadTables(ORACLE);
      const id = library.tables.get(ORACLE)?.likelihood;
      if (id) await loadTables(id);
      setScale(id ? likelihoodsOf(library.tables.get(id)!) : [{ label: 'Ask', modifier: 0 }]);
    });
  }, []);
  const question = draft('question');
  async function ask(modifier: number) {
    if (await rollNow(onTable(ORACLE, { modifier }), question.text?.trim())) question.set();
  }
  return (
    <section class="pad oracle" aria-label="Oracle">
      <input
        aria-label="Your question"
        placeholder="Your question, for the journal"
        value={question.text ?? ''}
        onInput={({ currentTarget }) => question.set(currentTarget.value)}
      />
      <p class="label">How likely is a yes?</p>
      {scale.map(({ label, modifier }) => (
        <button type="button" class={modifier ? '' : 'main'} onClick={() => ask(modifier)}>
          {capitalised(label)} <small>{signed(modifier)}</small>
        </button>
      ))}
    </section>
  );
}

export function DicePad() {
  // Fetched while the player types. If this fails, the roll says so.
  useEffect(() => void loadParser().catch(() => {}), []);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get('formula'));
    void rollTyped(typed);
  }
  return (
    <section class="pad" aria-label="Dice">
      <p class="label">Dice</p>
      {[4, 6, 8, 10, 12, 20, 100].map((sides) => (
        <button type="button" onClick={() => rollDice(die(sides))}>
          d{sides}
        </button>
      ))}
      <button type="button" onClick={() => rollTyped('2d20kh1')} aria-label="Adv. (d20 with advantage)">
        Adv.
      </button>
      <Recent />
      <form onSubmit={submit}>
        <input name="formula" aria-label="Any dice" placeholder="2d6 + 3" required autocapitalize="none" />
        <button class="main">Roll</button>
      </form>
    </section>
  );
}
