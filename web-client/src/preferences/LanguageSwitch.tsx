import { LANGUAGES, type Language, language, switchLanguage } from "../wording/language";
import { words } from "../wording/shell";

export function LanguageSwitch() {
  return (
    <label className="setting-row">
      {words.language}
      <select className="field" value={language} onChange={(event) => switchLanguage(event.target.value as Language)}>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
