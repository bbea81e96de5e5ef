"""What the bot writes of its own accord: first answers, updates, and the note that an update matters."""

import re
from dataclasses import replace

from cuda_medic.diagnosis import Diagnosis
from cuda_medic.diagnosis.episodes import Episode
from cuda_medic.triage import bodies
from cuda_medic.triage.conversation import Conversation
from cuda_medic.triage.labels import label_changes
from cuda_medic.triage.marker import NOTE, Marker, without_marker
from cuda_medic.triage.plan import AddReaction, EditComment, Plan, PostComment, Write
from cuda_medic.triage.thread import ANSWERED, OwnComment

MOST_UNASKED = 3
_COMMIT_IN_LINK = re.compile(r"/blob/[0-9a-f]{40,64}/")


def volunteer(talk: Conversation) -> Plan:
    return _Volunteer(talk).plan()


class _Volunteer:
    def __init__(self, talk: Conversation) -> None:
        self._talk, self._story, self._thread = talk, talk.story, talk.thread
        self._settings = talk.config.settings
        self._count = talk.unasked_so_far
        self._writes: list[Write] = []
        self._posted: list[Episode] = []

    def plan(self) -> Plan:
        talk, reasons = self._talk, []
        for position, episode in enumerate(self._story.episodes):
            if answer := talk.live_answer(episode):
                reasons.append(self._update(answer, episode))
            elif any(map(talk.answers_to, self._story.episodes[position:])):
                reasons.append("already answered")
            else:
                reasons.append(self._answer(episode))
        # A reaction is also missing if an earlier attempt stopped right after its comment.
        sources = [*(each.marker.source for each in talk.answers), *map(talk.source_of, self._posted)]
        present = {None, *(each.id for each in self._thread.comments)} - self._thread.answered
        places = dict.fromkeys([None, *sources] if sources else [])
        self._writes += [AddReaction(ANSWERED, place) for place in places if place in present]
        return Plan("; ".join(dict.fromkeys(reasons)), (*self._writes, *self._labels()))

    def _answer(self, episode: Episode) -> str:
        diagnosis = self._story.diagnose(episode)
        if not diagnosis.respond:
            return "no CUDA error to answer"
        if reason := self._reason_not_to_comment(episode):
            return reason
        if self._talk.maintainer_spoke(since=episode):
            return "a maintainer has answered"
        self._count += 1
        marker = Marker(
            source=self._talk.source_of(episode),
            seen=self._story.digests()[-1],
            count=self._count,
            files=self._thread.files_read,
        )
        self._writes.append(PostComment(bodies.answer(diagnosis, marker, updates=True), diagnosis))
        self._posted.append(episode)
        return f"diagnosed {diagnosis.signature} ({diagnosis.playbook})"

    def _update(self, answer: OwnComment, episode: Episode) -> str:
        if answer.is_edited or self._story.is_solved(episode) or not self._has_news(answer, episode):
            return "already answered"
        if self._thread.lacks_attachments and self._thread.files_read < answer.marker.files:
            return "the answer rests on an attachment that cannot be had just now"
        diagnosis, old = self._talk.diagnosis_for(answer, episode), answer.marker
        marker = replace(
            old,
            files=self._thread.files_read,
            seen=self._story.digests()[-1],
            earlier=old.earlier if old.playbook == diagnosis.playbook else (),
        )
        if not diagnosis.respond or _reads_the_same(bodies.answer(diagnosis, marker, updates=True), answer.body):
            return "already answered"
        # The note goes first: once the answer is updated, a second attempt would see no change to tell of.
        if self._deserves_a_note(diagnosis, old, episode):
            self._count += 1
            noted = Marker(source=old.source, count=self._count)
            self._writes.append(PostComment(bodies.note(diagnosis, noted, self._talk.link_to(answer.id))))
        body = bodies.answer(diagnosis, replace(marker, count=self._count), updates=True)
        self._writes.append(EditComment(answer.id, body, diagnosis))
        return f"updated {diagnosis.signature} ({diagnosis.playbook})"

    def _has_news(self, answer: OwnComment, episode: Episode) -> bool:
        """Then and now are both judged by today's playbooks, so that an upgrade alone is no news."""
        if self._thread.files_read > answer.marker.files:
            return True
        digests, seen = self._story.digests(), answer.marker.seen
        if seen in digests:
            until = digests.index(seen) + 1
        elif seen is None and self._talk.job.kind != "edited":
            until = self._talk.posts_before(answer.id)
        else:
            return True
        if until == len(digests):
            return False
        return (
            self._talk.diagnosis_for(answer, episode, until).comment
            != self._talk.diagnosis_for(answer, episode).comment
        )

    def _deserves_a_note(self, diagnosis: Diagnosis, old: Marker, episode: Episode) -> bool:
        fix = bodies.first_fix(diagnosis)
        told = {
            each.marker.fix
            for each in self._thread.own_comments
            if (each.marker.kind, each.marker.source) == (NOTE, old.source)
        }
        has_changed = old.fix is not None and fix not in {old.fix, bodies.NO_FIX, *told}
        return has_changed and not self._reason_not_to_comment(episode) and not self._talk.maintainer_spoke()

    def _reason_not_to_comment(self, episode: Episode) -> str | None:
        if self._settings.mode != "auto":
            return f"the mode is {self._settings.mode}"
        if reason := self._reason_to_stay_out(episode):
            return reason
        return f"{MOST_UNASKED} unasked comments are enough" if self._count >= MOST_UNASKED else None

    def _reason_to_stay_out(self, episode: Episode) -> str | None:
        issue = self._thread.issue
        author, labels = issue.user.login if issue.user else None, tuple(label.name for label in issue.labels)
        if reason := self._settings.reason_to_ignore(issue.title, author, labels):
            return reason
        if self._settings.ignore.maintainers and self._thread.may_be_maintainer(issue.user):
            return "a maintainer opened it"
        if self._talk.was_deleted:
            return "the answer was deleted"
        if self._story.is_solved(episode):
            return "the reporter says that it is solved"
        return None if self._talk.is_in_time(episode) else "the error has stood for over seven days"

    def _labels(self) -> list[Write]:
        labels, episode = self._settings.labels, self._story.current
        if not labels.error and not labels.needs_info:
            return []
        answer = self._talk.live_answer(episode)
        diagnosis = self._talk.diagnosis_for(answer, episode) if answer else self._story.diagnose(episode)
        is_answered = answer is not None or episode in self._posted
        may_add = self._settings.mode != "command" and not self._reason_to_stay_out(episode)
        has_error = may_add and diagnosis.respond and (is_answered or self._settings.mode == "labels")
        needs_info: bool | None = None
        if is_answered and not self._story.is_solved(episode) and self._awaits_details(diagnosis, answer, episode):
            needs_info = may_add or None
        elif self._talk.answers or self._talk.was_deleted:
            needs_info = False
        return label_changes(self._thread.issue, labels, has_error=has_error, needs_info=needs_info)

    def _awaits_details(self, diagnosis: Diagnosis, answer: OwnComment | None, episode: Episode) -> bool:
        if diagnosis.advice is None:
            return answer is not None and not answer.marker.error
        still_open = {each.fact or each.what for each in diagnosis.advice.questions}
        if answer is None:
            return bool(still_open)
        # A question that only a silent update has added is nothing to hold the issue up for.
        first = self._talk.diagnosis_for(answer, episode, self._talk.posts_before(answer.id)).advice
        return first is not None and any((each.fact or each.what) in still_open for each in first.questions)


def _reads_the_same(one: str, other: str) -> bool:
    return _COMMIT_IN_LINK.sub("", without_marker(one)) == _COMMIT_IN_LINK.sub("", without_marker(other))
