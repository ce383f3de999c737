// Whatever Preact draws among right-to-left words keeps its figures in order, so no component need see to it.
// The shared script has no room for this. It is imported where a player's own words are shown, and by a site that needs it.
import { options, type ComponentChildren } from 'preact';
import { RIGHT_TO_LEFT, withFiguresIsolated } from '../../table/direction.ts';

const isolated = (child: ComponentChildren): ComponentChildren =>
  typeof child === 'string' ? withFiguresIsolated(child) : Array.isArray(child) ? child.map(isolated) : child;

const earlier = options.vnode;
options.vnode = (vnode) => {
  const { props } = vnode;
  if (typeof vnode.type === 'string' && RIGHT_TO_LEFT.test(String(props.children)))
    props.children = isolated(props.children);
  earlier?.(vnode);
};
