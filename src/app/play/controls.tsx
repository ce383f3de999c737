import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { UndoButton } from '../controls/Undo.tsx';
import Undone from '../controls/Undone.tsx';
import { draft } from '../store/drafts.ts';
import { url } from '../url.ts';
import { lead, type Step } from './lead.ts';

/** A link to the rule for a step: `to="battlemap/fights#the-boss"`. */
export function Rule({ to, children }: { to: string; children: ComponentChildren }) {
  const [page, anchor] = to.split('#');
  return (
    <a class="rule" href={url(`/rules/${page}/${anchor ? `#${anchor}` : ''}`)}>
      {children}
    </a>
  );
}

interface NextProps {
  label: string;
  onClick(): unknown;
  disabled?: boolean;
  /** A double tap never counts twice, though the label stays the same. */
  once?: boolean;
  /** Lesser buttons for the same moment. */
  children?: ComponentChildren;
}

/** The one main button, held under the thumb, with Undo beside it. Draw it last, and only once. */
export function Next({ label, onClick, disabled, once, children }: NextProps) {
  const { main, others = [] } = lead.value;
  const steps = main && !disabled ? [...others, [label, onClick] satisfies Step] : others;
  const bar = useRef<HTMLDivElement>(null);
  // The page leaves this much room at its foot, and round whatever has the focus.
  const measure = () => document.documentElement.style.setProperty('--next', `${bar.current?.offsetHeight ?? 0}px`);
  // The observer spares the first drawing a forced layout. After that, a result scrolls into the room at once.
  const observer = useRef<ResizeObserver>();
  useLayoutEffect(() => observer.current && measure());
  useLayoutEffect(() => {
    (observer.current = new ResizeObserver(measure)).observe(bar.current!);
    return () => observer.current!.disconnect();
  }, []);
  return (
    <div class="next" ref={bar}>
      {(children || steps.length > 0) && (
        <div class="actions others">
          {steps.map(([words, take]) => (
            <button key={words} type="button" class="led" data-once onClick={take}>
              {words}
            </button>
          ))}
          {!main && children}
        </div>
      )}
      <Undone />
      <div class="onward">
        <UndoButton />
        <button
          type="button"
          class="main"
          data-once={once || (main && true)}
          disabled={!main && disabled}
          onClick={main?.[1] ?? onClick}
        >
          {main?.[0] ?? label}
        </button>
      </div>
    </div>
  );
}

interface CounterProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  /** Given the change, not the new value, so that quick taps and other tabs all count. */
  onChange(by: number): unknown;
}

/** A number that is tapped up and down, or typed. */
export function Counter({ label, value, min = 0, max = 9999, onChange }: CounterProps) {
  function typed(input: HTMLInputElement) {
    const wanted = Math.min(max, Math.max(min, Math.trunc(input.valueAsNumber)));
    input.value = String(Number.isNaN(wanted) ? value : wanted);
    if (wanted - value) onChange(wanted - value);
  }
  return (
    <div class="field counter" role="group" aria-label={label}>
      <span>{label}</span>
      <div>
        <button type="button" aria-label={`${label} down`} disabled={value <= min} onClick={() => onChange(-1)}>
          −
        </button>
        <input
          type="number"
          aria-label={label}
          value={value}
          min={min}
          max={max}
          onChange={({ currentTarget }) => typed(currentTarget)}
        />
        <button type="button" aria-label={`${label} up`} disabled={value >= max} onClick={() => onChange(1)}>
          +
        </button>
      </div>
    </div>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  name?(option: T): string;
  onChange(option: T): unknown;
}

export function Select<T>({ label, value, options, name = String, onChange }: SelectProps<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.indexOf(value)}
        onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)]!)}
      >
        {options.map((option, at) => (
          <option value={at}>{name(option)}</option>
        ))}
      </select>
    </label>
  );
}

interface TextProps {
  label: string;
  /** Tells it from other fields on the page that have the same label. */
  name?: string;
  value: string;
  placeholder?: string;
  onChange(words: string): unknown;
}

/** Words that are saved when the player leaves the field. Leaving the page counts, once they are back. */
export function TextField({ label, name = label, value, placeholder, onChange }: TextProps) {
  const typed = draft(`${location.pathname} ${name}`);
  const isSaving = useRef(false);
  async function finish() {
    const { text } = typed;
    if (text === undefined || isSaving.current) return;
    isSaving.current = true;
    if (text.trim() !== value) await onChange(text.trim());
    isSaving.current = false;
    if (typed.text === text) typed.set();
  }
  useEffect(() => void finish(), []);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={typed.text ?? value}
        placeholder={placeholder}
        maxLength={200}
        onInput={({ currentTarget }) => typed.set(currentTarget.value)}
        onBlur={finish}
        onChange={finish}
      />
    </label>
  );
}

export function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): unknown }) {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} /> {label}
    </label>
  );
}

/** For a screen that hides its working under the class `terse`. */
export function DiceSwitch({ on, onChange }: { on: boolean; onChange(on: boolean): unknown }) {
  return <Switch label="Show dice and rerolls" on={on} onChange={onChange} />;
}

/** The few figures that a player glances at. */
export function Status({ facts }: { facts: Record<string, ComponentChildren> }) {
  return (
    <dl class="status">
      {Object.entries(facts).map(([name, fact]) => (
        <div>
          <dt>{name}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}
