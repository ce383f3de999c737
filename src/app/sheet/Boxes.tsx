export function Boxes({ id, label, count }: { id?: string; label: string; count: number }) {
  return (
    <p class="boxes" data-boxes={label} data-id={id}>
      <b>{label}</b>
      {Array.from({ length: count }, () => (
        <span class="box" />
      ))}
    </p>
  );
}
