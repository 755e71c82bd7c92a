import "./theme.css";
import "./ui/ui.css";
import { App } from "./App";
import { unlockAudioOnInput } from "./sound/playback";
import { trackInputDevice } from "./ui/focus";
import { mount } from "./ui/mount";

unlockAudioOnInput();
trackInputDevice();
mount(<App />);
