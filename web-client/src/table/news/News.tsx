import "./news.css";
import { useRef, useState } from "react";
import { Cross, Minus } from "../../art/glyphs";
import { Icon } from "../../art/Icon";
import { Button } from "../../ui/Button";
import { words } from "../../wording/news";
import { useTable } from "../model/context";
import { Headlines } from "./Headlines";
import { LossText } from "./LossText";
import { hasLosses, type Losses } from "./losses";
import { leadOf, lossesOf, type Story, secondsToRead } from "./queue";
import { isLoss, type Report } from "./reports";
import { useNews } from "./useNews";
import { useReadingTime } from "./useReadingTime";
import { WholeStory } from "./WholeStory";

/** An award that the headline is about need not be named again. */
function lossesBeside({ headline }: Report, losses: Losses): Losses {
  const named = headline?.event.type === "award_moved" ? headline.event.award : undefined;
  return { ...losses, awards: losses.awards.filter((award) => award !== named) };
}

function StoryCard({ story, onOpen, onRead }: { story: Story; onOpen(): void; onRead(): void }) {
  const card = useRef<HTMLElement>(null);
  useReadingTime(card, secondsToRead(story), onRead);
  const lead = leadOf(story);
  const losses = lossesBeside(lead, lossesOf(story));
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
        <span className="news-text">
          <Headlines story={story} />
          {hasLosses(losses) && <LossText losses={losses} />}
        </span>
      </Button>
      <Button className="news-dismiss" aria-label={words.dismiss} title={words.dismiss} onClick={onRead}>
        <Icon art={Cross} />
      </Button>
    </section>
  );
}

/** Tells the game's headlines and the player's own losses, one story at a time. */
export function News() {
  const [story, next] = useNews(useTable());
  const [opened, setOpened] = useState<Story>();
  return (
    <>
      {story && <StoryCard key={story[0].key} story={story} onOpen={() => setOpened(story)} onRead={next} />}
      {opened && <WholeStory story={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
