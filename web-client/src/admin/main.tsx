import "../theme.css";
import "../ui/ui.css";
import "./admin.css";
import { mount } from "../ui/mount";
import { Admin } from "./Admin";

mount(<Admin />);
