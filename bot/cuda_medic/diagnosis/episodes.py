"""One person's posts in a thread, sorted by the error that each is about."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from cuda_medic.diagnosis.advice import Question
from cuda_medic.diagnosis.bare_answers import bare_answers, may_hold_bare_answer
from cuda_medic.diagnosis.config import Config
from cuda_medic.diagnosis.engine import is_no_report
from cuda_medic.diagnosis.errors import CATCH_ALL
from cuda_medic.diagnosis.library import built_in
from cuda_medic.diagnosis.project import Project
from cuda_medic.diagnosis.readings import Readings
from cuda_medic.diagnosis.replies import is_small_talk, says_solved
from cuda_medic.diagnosis.result import Diagnosis
from cuda_medic.diagnosis.vocabulary import PROJECT_ERROR
from cuda_medic.reading.attached import Attachment
from cuda_medic.reading.facts import COMES_WITH_TORCH, FACTS, Fact, Rank, reply_of
from cuda_medic.reading.report import Report

_MOST_BARE_ANSWERS = 12  # Each takes a diagnosis of all that came before it.


@dataclass(frozen=True)
class Post:
    """The issue itself, or what a reply adds to it."""

    text: str
    created_at: datetime
    comment_id: int | None = None
    answers_the_bot: bool = False
    """The bot has asked its questions by then."""
    other_question: str | None = None
    """What somebody else has asked since, which a bare value may answer instead."""


@dataclass(eq=False)
class Episode:
    """One error, and the posts about it."""

    error: str | None
    """What tells it from other errors; see `error_of`."""
    source: int
    """The position of the post that first shows the error."""
    posts: list[int] = field(default_factory=list)
    is_vague: bool = True


def error_of(signature: str | None, playbook: str | None) -> str | None:
    return f"{signature}/{playbook}" if signature == PROJECT_ERROR else signature


class Story:
    def __init__(
        self,
        title: str,
        posts: Sequence[Post],
        config: Config,
        project: Project,
        attachments: Sequence[Attachment] = (),
        readings: Readings | None = None,
    ) -> None:
        """The first post is the issue's body."""
        self._attachments, self._readings = attachments, readings or Readings()
        self.title, self.posts, self._config, self._project = title, posts, config, project
        self._diagnoses: dict[tuple[object, ...], Diagnosis] = {}
        self.episodes = [Episode(None, 0)]
        self.current = self.episodes[0]
        for position in range(len(posts)):
            self._place(position)

    def diagnose(
        self, episode: Episode, *, until: int | None = None, asked: bool = False, playbook: str | None = None
    ) -> Diagnosis:
        """As things stood before the post at the position `until`, or as they stand now."""
        end = len(self.posts) if until is None else until
        key = (episode, end, asked, playbook)
        if key not in self._diagnoses:
            self._diagnoses[key] = self._diagnose(episode, end, asked, playbook)
        return self._diagnoses[key]

    def is_solved(self, episode: Episode) -> bool:
        """By the last word on it. The opening post is left to the playbooks' quiet rules."""
        solved = False
        for position in range(episode.source + 1, len(self.posts)):
            is_own = position in episode.posts
            # "That fixed it, but now…" starts the next error and ends this one.
            if is_own or position - 1 in episode.posts:
                verdict = says_solved(self.posts[position].text)
                if verdict is not None and (is_own or verdict):
                    solved = verdict
                elif is_own and _is_failure(self._alone(position)):
                    solved = False
        return solved

    def digests(self) -> list[str]:
        """For each position, a hash of all that was said up to and including it."""
        running, digests = hashlib.sha256(self.title.encode(errors="replace")), []
        for post in self.posts:
            running.update(b"\0" + post.text.replace("\r\n", "\n").strip().encode(errors="replace"))
            digests.append(running.hexdigest()[:16])
        return digests

    def _place(self, position: int) -> None:
        found = self._alone(position)
        error, is_clear = error_of(found.signature, found.playbook), _is_failure(found)
        if error and (self.current.error is None or (is_clear and self.current.is_vague)):
            # The traceback that makes a vague report clear is an answer, not another error.
            self.current.source = self.current.source if self.current.error else position
            self.current.error = error
            self.current.is_vague = not is_clear or error == CATCH_ALL
        elif is_clear and error not in (self.current.error, CATCH_ALL):
            known = next((episode for episode in self.episodes if episode.error == error), None)
            self.current = known or Episode(error, position, is_vague=False)
            self.episodes += [] if known else [self.current]
        self.current.posts.append(position)

    def _alone(self, position: int) -> Diagnosis:
        return self._readings.diagnosis(self._read([position]), self._config, Project(), asked=True)

    def _read(self, positions: Sequence[int]) -> Report:
        # The other posts stay as blanks, so that "reply 3" is the third reply in every comment.
        texts = [self.posts[n].text if n in positions else "" for n in range(max(positions, default=0) + 1)]
        return self._readings.report(self.title if 0 in positions else "", texts, self._attachments)

    def _diagnose(self, episode: Episode, end: int, asked: bool, playbook: str | None) -> Diagnosis:
        def run(report: Report) -> Diagnosis:
            return self._readings.diagnosis(report, self._config, self._project, asked=asked, playbook=playbook)

        own = [position for position in episode.posts if position < end]
        report = self._read(own)
        facts, has_explained, bare_left = dict(report.facts), False, _MOST_BARE_ANSWERS
        if episode is not self.episodes[0]:
            if not asked and is_no_report(self._alone(0).case):
                return Diagnosis(run(report).case, None, "The issue is no report of a failure.")
            before = self.episodes[self.episodes.index(episode) - 1]
            facts = _carried_over(self.diagnose(before, until=episode.source, asked=True).case.facts, facts)
        for position in own:
            post = self.posts[position]
            if not post.answers_the_bot or position <= episode.source:
                continue
            answers: dict[str, Fact] = {}
            if bare_left and may_hold_bare_answer(post.text):
                bare_left -= 1
                open_then = self.diagnose(episode, until=position, asked=asked, playbook=playbook).asks
                other = (post.other_question or "").lower()
                meant = [name for name in open_then if not other or FACTS.get(name, name).lower() in other]
                answers = bare_answers(post.text, f"reply {position}", meant)
                facts |= {name: fact for name, fact in answers.items() if reply_of(facts.get(name)) < position}
            gives_facts_only = len(post.text.split()) < 12 and (answers or self._read([position]).facts)
            has_explained |= not (gives_facts_only or post.other_question or is_small_talk(post.text))
        diagnosis = run(report if facts == report.facts else replace(report, facts=facts))
        # Posts about a later error may describe a changed machine, so they only answer what was asked here.
        if later := [n for n in range(episode.source, end) if n not in own] if diagnosis.asks else []:
            given = {name: fact for name, fact in self._read(later).facts.items() if name in diagnosis.asks}
            diagnosis = run(replace(report, facts=facts | given)) if given else diagnosis
        if has_explained and diagnosis.advice:
            questions = tuple(filter(_has_readable_answer, diagnosis.advice.questions))
            diagnosis = replace(diagnosis, advice=replace(diagnosis.advice, questions=questions))
        return diagnosis


def _is_failure(found: Diagnosis) -> bool:
    """An error's own message, not somebody's words for it."""
    return found.respond and found.case.errors[0].seen_in in ("log", "sentence", "title")


def _carried_over(earlier: Mapping[str, Fact], own: Mapping[str, Fact]) -> dict[str, Fact]:
    """What is said now wins, unless it is a mere hint or says the same less exactly."""
    facts = {name: fact for name, fact in earlier.items() if fact.line}
    if "torch" in own and "torch" in facts and not str(facts["torch"].value).startswith(str(own["torch"].value)):
        for name in COMES_WITH_TORCH:
            facts.pop(name, None)
    for name, fact in own.items():
        old = facts.get(name)
        if old is None or (fact.rank > Rank.HINT and not str(old.value).startswith(f"{fact.value}.")):
            facts[name] = fact
    return facts


def _has_readable_answer(question: Question) -> bool:
    """Whether the bot can tell that it was answered. For the others, any reply with substance has to count."""
    shared = built_in().common.questions.get(question.fact or "")
    return question.fact in FACTS or (shared is not None and shared.unless is not None)
