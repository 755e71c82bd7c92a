import { useState } from "react";
import { Bell } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { sendJson } from "../../net/api";
import { useTask } from "../../net/http";
import type { NoticeSettings } from "../../protocol/generated";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pending } from "../../ui/Pending";
import { words } from "../../wording/channels";
import { words as notices } from "../../wording/notices";
import { useNoticeSettings } from "../api";
import { NtfyTopic } from "./NtfyTopic";
import { Problem } from "./parts";
import { ThisDevice } from "./ThisDevice";

function TestNotice({ settings: { push, ntfy } }: { settings: NoticeSettings }) {
  const task = useTask();
  const [sent, setSent] = useState(false);

  async function send() {
    setSent(false);
    await sendJson("POST", "api/notices/test");
    setSent(true);
  }

  return (
    <>
      <Button greyed={task.busy} whyNot={!push && !ntfy && words.nothingToTest} onClick={() => task.run(send)}>
        <Icon art={Bell} /> {words.sendTest}
      </Button>
      {sent && <p role="status">{words.testSent}</p>}
      <Problem text={task.error} />
    </>
  );
}

export function NoticeSettingsDialog({ close }: { close(): void }) {
  const fetched = useNoticeSettings();
  const settings = fetched.data;
  const sendsNothing = settings?.hosts.length === 0;
  return (
    <Dialog title={notices.title} onClose={close}>
      <p>{sendsNothing ? words.sendsNothing : words.intro}</p>
      <ThisDevice onChange={fetched.refetch} />
      {!settings && <Pending fetched={fetched} />}
      {settings && !sendsNothing && (
        <>
          <NtfyTopic settings={settings} onChange={fetched.refetch} />
          <TestNotice settings={settings} />
        </>
      )}
    </Dialog>
  );
}
