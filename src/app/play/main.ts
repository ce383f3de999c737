import '../page/main.tsx';
import '../page/isolate-figures.ts';
import { prefetchAfter } from '../page/prefetch.ts';
import { guarded } from '../store/errors.ts';
import { mount } from './mount.tsx';
import { gameNamed } from './travel.ts';

async function start() {
  const definition = await gameNamed(document.getElementById('screen')!.dataset.game!);
  await mount(definition);
}

prefetchAfter(guarded(start));
