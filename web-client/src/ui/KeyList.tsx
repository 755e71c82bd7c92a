export function KeyList({ rows }: { rows: readonly (readonly [key: string, work: string])[] }) {
  return (
    <dl className="keys">
      {rows.map(([key, work]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{work}</dd>
        </div>
      ))}
    </dl>
  );
}
