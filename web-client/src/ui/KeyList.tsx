export function KeyList({ rows }: { rows: readonly (readonly [key: string, action: string])[] }) {
  return (
    <dl className="keys">
      {rows.map(([key, action]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
