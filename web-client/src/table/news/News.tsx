import "./news.css";
import { useRef, useState } from "react";
import { Cross, Minus } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { Button } from "../../ui/Button";
import { words } from "../../wording/news";
import { useTable } from "../model/context";
import { deferred } from "../model/deferred";
import { leadOf, type Story, secondsToRead } from "./queue";
import { isLoss } from "./reports";
import { StoryText } from "./StoryText";
import { useNews } from "./useNews";
import { useReadingTime } from "./useReadingTime";
import { WholeStory } from "./WholeStory";

function StoryCard({ story, onOpen, onRead }: { story: Story; onOpen(): void; onRead(): void }) {
  const card = useRef<HTMLElement>(null);
  useReadingTime(card, secondsToRead(story), onRead);
  const lead = leadOf(story);
  return (
    <section
      ref={card}
      className="news"
      aria-label={words.news}
      data-tone={isLoss(lead) ? "loss" : lead.headline?.tone}
      // A screen reader has heard the log's lines, except for the moves that the page missed.
      role={lead.missed ? "alert" : undefined}
    >
      <Button className="news-story" aria-haspopup="dialog" onClick={onOpen}>
        <Icon art={lead.headline?.art ?? Minus} />
        <StoryText story={story} />
      </Button>
      <Button className="news-dismiss" aria-label={words.dismiss} title={words.dismiss} onClick={onRead}>
        <Icon art={Cross} />
      </Button>
    </section>
  );
}

/** Tells the game's headlines and the player's own losses, one story at a time. */
export const News = deferred(function News() {
  const [story, next] = useNews(useTable());
  const [opened, setOpened] = useState<Story>();
  return (
    <>
      {story && <StoryCard key={story[0].key} story={story} onOpen={() => setOpened(story)} onRead={next} />}
      {opened && <WholeStory story={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
});
