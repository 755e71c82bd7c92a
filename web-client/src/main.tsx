import "./theme.css";
import "./ui/ui.css";
import { App } from "./App";
import { awaitPermissionToSound } from "./feel/speaker";
import { watchInput } from "./ui/focus";
import { mount } from "./ui/mount";
import { Notices } from "./ui/Notices";

awaitPermissionToSound();
watchInput();
mount(
  <>
    <App />
    <Notices />
  </>,
);
