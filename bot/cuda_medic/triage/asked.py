"""What a command makes the bot write. Each can start over after a failure: its reaction comes last."""

from collections.abc import Iterable
from dataclasses import replace

from cuda_medic.diagnosis.engine import diagnose_same_error
from cuda_medic.diagnosis.episodes import Episode, Post, Story
from cuda_medic.diagnosis.yaml_files import Problem
from cuda_medic.github import Comment
from cuda_medic.triage import bodies
from cuda_medic.triage.conversation import Conversation, says_something
from cuda_medic.triage.labels import label_changes
from cuda_medic.triage.marker import GUEST, NOTICE, Marker
from cuda_medic.triage.plan import AddReaction, EditComment, PostComment, Write
from cuda_medic.triage.thread import ANSWERED, OwnComment, Request, Thread, reason_to_leave_alone

_REPLACED = "An earlier answer by cuda-medic. A newer one is below."
_TURNED_OFF = "cuda-medic was turned off for this issue."
_NOT_HERE = "That is not the address of a person's comment in this issue. Use **Copy link** in the comment's menu."


def is_allowed(request: Request, thread: Thread, who: str) -> bool:
    user = request.comment.user
    assert user is not None
    is_included = who == "anyone" or (who == "reporter" and thread.is_reporter(user))
    return is_included or thread.rights.get(user.login) is True


def obey(request: Request, talk: Conversation, broken: tuple[Problem, ...]) -> list[Write]:
    command, thread = request.command, talk.thread
    if command.verb == "help":
        return _notice(bodies.usage(talk.config, broken or talk.config.problems), request, thread)
    if thread.last_accepted and thread.last_accepted.comment.id > request.comment.id:
        return []  # It arrives so late that a newer command has had the last word.
    if command.verb == "off":
        spoken = (each for each in thread.own_comments if each.marker.kind != NOTICE)
        labels = label_changes(thread.issue, talk.config.settings.labels, has_error=False, needs_info=False)
        return [*_fold(spoken, _TURNED_OFF), *labels]
    if broken:
        return _notice(bodies.broken_config(broken), request, thread)
    if command.verb == "playbook" and command.argument not in talk.config.playbooks:
        return _notice(bodies.unknown_playbook(command.argument, talk.config), request, thread)
    if command.verb != "comment":
        return _answer(talk.story.current, request, talk)
    target = next((each for each in thread.remarks if each.id == command.comment_id), None)
    if target is None:
        return _notice(_NOT_HERE, request, thread)
    if thread.is_reporter(target.user):
        return _answer(_episode_at(target, talk.story), request, talk)
    return _answer_guest(target, request, talk)


def _answer(episode: Episode, request: Request, talk: Conversation) -> list[Write]:
    thread, issue = talk.thread, talk.thread.issue
    playbook = request.command.argument if request.command.verb == "playbook" else None
    diagnosis = talk.story.diagnose(episode, asked=True, playbook=playbook)
    if not diagnosis.respond and diagnosis.case.errors:
        return _notice(f"**I have no answer to this error.** {diagnosis.quiet_because}", request, thread)
    source, old = talk.source_of(episode), talk.live_answer(episode)
    marker = Marker(
        command=request.comment.id,
        chosen=playbook is not None,
        source=source,
        seen=talk.story.digests()[-1],
        count=talk.unasked_so_far,
        files=thread.files_read,
        earlier=old.marker.earlier if old and old.marker.playbook == diagnosis.playbook else (),
    )
    is_open = not reason_to_leave_alone(issue)
    body = bodies.answer(diagnosis, marker, updates=is_open)
    current = _written_for(request, thread)
    writes: list[Write] = []
    if current is None and old and not old.is_edited and not _has_scrolled(old, request, thread):
        current = old
        writes.append(EditComment(old.id, body, diagnosis))
    elif current is None:
        writes.append(PostComment(body, diagnosis))
    writes += _fold((each for each in talk.answers_to(episode) if each != current and not each.is_edited), _REPLACED)
    writes += [AddReaction(ANSWERED, place) for place in dict.fromkeys((None, source)) if place not in thread.answered]
    needs_info = is_open and (diagnosis.advice is None or bool(diagnosis.advice.questions))
    return writes + label_changes(
        issue, talk.config.settings.labels, has_error=diagnosis.respond, needs_info=needs_info
    )


def _answer_guest(target: Comment, request: Request, talk: Conversation) -> list[Write]:
    assert target.user is not None
    posts = [replace(post, answers_the_bot=False) for post in talk.posts_of(target.user)]
    story = Story("", [Post("", target.created_at), *posts], talk.config, talk.project, talk.thread.attachments)
    diagnosis = story.diagnose(_episode_at(target, story), asked=True)
    if not diagnosis.case.errors:
        theirs = talk.story.diagnose(_episode_at(target, talk.story), asked=True)
        diagnosis = diagnose_same_error(diagnosis.case.report, theirs) if theirs.respond else diagnosis
    marker = Marker(command=request.comment.id, kind=GUEST, source=target.id)
    body = bodies.for_guest(diagnosis, marker, target.user.login, talk.link_to(target.id))
    current = _written_for(request, talk.thread)
    earlier = (
        each
        for each in talk.thread.own_comments
        if (each.marker.kind, each.marker.source) == (GUEST, target.id) and each != current and not each.is_edited
    )
    return [*([] if current else [PostComment(body, diagnosis)]), *_fold(earlier, _REPLACED)]


def _episode_at(comment: Comment, story: Story) -> Episode:
    """The error that was being talked about at that point of the thread."""
    position = max((n for n, post in enumerate(story.posts) if (post.comment_id or 0) <= comment.id), default=0)
    return next((each for each in story.episodes if position in each.posts), story.episodes[0])


def _has_scrolled(answer: OwnComment, request: Request, thread: Thread) -> bool:
    return any(each.id > answer.id and each != request.comment and says_something(each) for each in thread.comments)


def _written_for(request: Request, thread: Thread) -> OwnComment | None:
    return next((each for each in thread.own_comments if each.marker.command == request.comment.id), None)


def _notice(text: str, request: Request, thread: Thread) -> list[Write]:
    return [] if _written_for(request, thread) else [PostComment(bodies.notice(text, request.comment.id))]


def _fold(comments: Iterable[OwnComment], why: str) -> list[Write]:
    return [EditComment(each.id, bodies.folded(each, why)) for each in comments if not each.marker.folded]
