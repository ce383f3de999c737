import { useState } from 'preact/hooks';
import { Alert } from '../controls/Alert.tsx';
import { url } from '../url.ts';

/** A Home Screen app has no address bar, and a scanned code opens in the browser. */
export function KeyForm() {
  const [trouble, setTrouble] = useState('');
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector('input')!.value;
    const [, key] = /(?:^|key=)([\w-]{22})$/.exec(typed.trim()) ?? [];
    if (key) location.assign(url(`/?key=${key}`));
    else setTrouble('That has no key in it. The link ends in “?key=” and 22 characters.');
  }
  return (
    <>
      <form class="jot" onSubmit={submit}>
        <input aria-label="The computer’s link" placeholder="Paste the computer’s link" autocomplete="off" />
        <button>Connect</button>
      </form>
      <Alert message={trouble} />
    </>
  );
}
