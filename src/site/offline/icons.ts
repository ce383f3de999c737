// Renderings of icon.svg. The maskable one fills its square, and keeps the die inside the middle 80%.
export { default as small } from './icons/192.png?url';
export { default as large } from './icons/512.png?url';
export { default as maskable } from './icons/maskable.png?url';
