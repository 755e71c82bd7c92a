import type { en } from "./en";

export const de: typeof en = {
  unknownPlayer:
    "Dieser Server kennt dich nicht mehr. Dein Spielerprofil wurde gelöscht, oder der Server wurde ohne seine alten Daten gestartet.",
  keptForBackup:
    "Wird eine Sicherung mit deinem Profil eingespielt, bekommt dieser Browser deine Spiele von selbst zurück.",
  localLink: "Dieser Link funktioniert nur auf diesem Computer.",
  localLinkHelp:
    "Damit andere Geräte ihn öffnen können, setze HEXHOLD_PUBLIC_URL auf die Adresse, unter der sie den Server erreichen, und starte ihn neu.",
};
