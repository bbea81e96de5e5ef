"""A thread as a conversation: the reporter's errors, and what the bot and others have said to each."""

import re
from datetime import timedelta

from cuda_medic.diagnosis import Config, Diagnosis
from cuda_medic.diagnosis.episodes import Episode, Post, Story, error_of
from cuda_medic.diagnosis.project import Project
from cuda_medic.diagnosis.readings import Readings
from cuda_medic.diagnosis.replies import Said, without_email_tail
from cuda_medic.github import Comment, User
from cuda_medic.reading.lazy import cached_property
from cuda_medic.triage.commands import without_commands
from cuda_medic.triage.job import Job
from cuda_medic.triage.marker import ANSWER, NOTE
from cuda_medic.triage.thread import OwnComment, Thread

_IN_TIME = timedelta(days=7)
_MOST_POSTS = 100
_MOST_CHARACTERS = 500_000
_ASKS_FOR_A_VALUE = re.compile(r"\b(?:what|which|how (?:many|much|big|large|long))\b|多少|多大|什么|几", re.IGNORECASE)


class Conversation:
    def __init__(
        self, thread: Thread, job: Job, config: Config, project: Project, readings: Readings | None = None
    ) -> None:
        self._readings = readings
        self.thread, self.job, self.config, self.project = thread, job, config, project

    @cached_property
    def story(self) -> Story:
        issue = self.thread.issue
        posts = [Post(issue.body or "", issue.created_at), *self.posts_of(issue.user)]
        return Story(issue.title, posts, self.config, self.project, self.thread.attachments, self._readings)

    def posts_of(self, author: User | None) -> list[Post]:
        """What this person's comments add to the thread, up to the limits."""
        own = {each.id: each.marker for each in self.thread.own_comments}
        posts: list[Post] = []
        said = Said()
        said.add(self.thread.issue.title + (self.thread.issue.body or ""))
        has_asked, other_question, room = False, None, _MOST_CHARACTERS
        for comment in self.thread.comments:
            body = comment.body or ""
            if comment.id in own:
                if own[comment.id].kind == ANSWER:
                    has_asked, other_question = True, None
            elif comment.user is None or comment.user != author:
                other_question = body if _ASKS_FOR_A_VALUE.search(body) and not _is_bots(comment) else other_question
            elif (text := said.news_in(without_commands(body))).strip():
                if (room := room - len(text)) < 0 or len(posts) == _MOST_POSTS:
                    break
                posts.append(Post(text, comment.created_at, comment.id, has_asked, other_question))
                other_question = None
            said.add(body)
        return posts

    def source_of(self, episode: Episode) -> int | None:
        return None if episode is self.story.episodes[0] else self.story.posts[episode.source].comment_id

    def answers_to(self, episode: Episode) -> list[OwnComment]:
        """Oldest first, with the folded ones."""
        return [each for each in self.answers if self._episode_of(each) is episode]

    def live_answer(self, episode: Episode) -> OwnComment | None:
        return next((each for each in reversed(self.answers_to(episode)) if not each.marker.folded), None)

    def diagnosis_for(self, answer: OwnComment, episode: Episode, until: int | None = None) -> Diagnosis:
        """On the terms on which that answer was given."""
        marker = answer.marker
        playbook = marker.playbook if marker.chosen else None
        return self.story.diagnose(episode, until=until, asked=marker.command is not None, playbook=playbook)

    def posts_before(self, comment_id: int) -> int:
        return sum((post.comment_id or 0) < comment_id for post in self.story.posts)

    @cached_property
    def answers(self) -> list[OwnComment]:
        return [each for each in self.thread.own_comments if each.marker.kind == ANSWER]

    @property
    def was_deleted(self) -> bool:
        """Whether the bot's 👀 stands where its answer no longer does."""
        sources = {each.marker.source for each in self.answers} | ({None} if self.answers else set())
        return bool(self.thread.answered - sources)

    @property
    def unasked_so_far(self) -> int:
        markers = [each.marker for each in self.thread.own_comments]
        present = sum(each.command is None and each.kind in (ANSWER, NOTE) for each in markers)
        return max([present, *(each.count for each in markers)]) + self.was_deleted

    def is_in_time(self, episode: Episode) -> bool:
        if self.job.kind == "opened" and episode.source == 0:
            return True
        return self.thread.now - self.story.posts[episode.source].created_at <= _IN_TIME

    def maintainer_spoke(self, since: Episode | None = None) -> bool:
        """Somebody other than the reporter, and with more than a command."""
        start = self.story.posts[since.source].comment_id if since else None
        return any(
            each.id > (start or 0) and self.thread.may_be_maintainer(each.user) and says_something(each)
            for each in self.thread.remarks
            if not self.thread.is_reporter(each.user)
        )

    def link_to(self, comment_id: int) -> str:
        return f"{self.thread.issue.html_url}#issuecomment-{comment_id}"

    def _episode_of(self, answer: OwnComment) -> Episode | None:
        marker, episodes = answer.marker, self.story.episodes
        by_error = [each for each in episodes if each.error == error_of(marker.error, marker.playbook)]
        # The reporter may have edited the error into another, or a command have chosen another's playbook.
        by_place = [each for each in episodes if self.source_of(each) == marker.source]
        return next(iter(by_place + by_error if marker.chosen else by_error + by_place), None)


def says_something(comment: Comment) -> bool:
    return bool(without_commands(without_email_tail(comment.body or "")).strip())


def _is_bots(comment: Comment) -> bool:
    return comment.user is not None and comment.user.is_bot
