import { useMemo } from 'preact/hooks';
import type { MapPlace } from 'rollbook/game';
import { MapKey, MapView, type Props } from 'rollbook/screen';
import { planOf } from '../map/plan.ts';
import type { settlement } from '../rules.ts';
import { settlementName } from '../settlement.ts';

/** The map and its key, which go in different places on the screen. */
export function useTownMap({ game, send }: Props<typeof settlement>['session']) {
  const plans = useMemo(() => (game.parts && game.districts.length > 0 ? [planOf(game)] : []), [game]);
  const actions = ({ id, number, name }: MapPlace) =>
    number &&
    Number(id) !== game.walk?.district && (
      <button type="button" data-once onClick={() => send('the move', { type: 'enter', district: Number(id) })}>
        Go to {name}
      </button>
    );
  if (plans.length === 0) return {};
  return {
    map: <MapView plans={plans} actions={actions} onSign={(way) => send('the street', { type: 'street', way })} />,
    key: <MapKey title={settlementName(game)!} plans={plans} actions={actions} />,
  };
}
