import { useMemo } from 'preact/hooks';
import type { MapPlace } from 'rollbook/game';
import { MapKey, MapView, type Props } from 'rollbook/screen';
import { planOf } from '../map/plan.ts';
import type { settlement } from '../rules.ts';
import { settlementName } from '../settlement.ts';
import { waysOn } from '../streets.ts';

/** The map and its key, which go in different places on the screen. */
export function useTownMap({ game, send }: Props<typeof settlement>['session']) {
  const plans = useMemo(() => (game.parts && game.districts.length > 0 ? [planOf(game)] : []), [game]);
  const take = (way: string) => send('the street', { type: 'street', way });
  const button = (words: string, onClick: () => unknown) => (
    <button type="button" data-once onClick={onClick}>
      {words}
    </button>
  );
  function actions({ id, name }: MapPlace) {
    const [district, street] = id.split(' ').map(Number);
    const isHere = district === game.walk?.district;
    if (street === undefined)
      return !isHere && button(`Go to ${name}`, () => send('the move', { type: 'enter', district }));
    return (
      isHere && waysOn(game).map((way) => way.street === street && button(`Take way ${way.id}`, () => take(way.id)))
    );
  }
  if (plans.length === 0) return {};
  return {
    map: <MapView plans={plans} actions={actions} onSign={take} />,
    key: <MapKey title={settlementName(game)!} plans={plans} actions={actions} />,
  };
}
