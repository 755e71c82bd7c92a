/** How a language writes the figures of the charts. */
export function numbersIn(locale: string) {
  const format = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
    new Intl.NumberFormat(locale, { maximumFractionDigits: 0, ...options }).format;
  return {
    number: format({ maximumFractionDigits: 1, minimumFractionDigits: 1 }),
    signed: format({ signDisplay: "exceptZero" }),
    percent: format({ style: "percent" }),
    percentChange: format({ style: "percent", signDisplay: "exceptZero" }),
    times: (speed: number) => `${speed.toLocaleString(locale)}×`,
  };
}
