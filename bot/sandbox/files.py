"""Files: uploads by members and by the app, and downloads from url_private."""

import mimetypes
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import quote

from bot.sandbox.chat import Chat
from bot.sandbox.schema import Json
from bot.sandbox.workspace import BOT_USER_ID, SlackError, Workspace


@dataclass
class File:
    id: str
    name: str
    user: str
    content: bytes | None = None
    title: str | None = None


class Files:
    def __init__(self, workspace: Workspace, chat: Chat) -> None:
        self._workspace = workspace
        self._chat = chat
        self.by_id: dict[str, File] = {}

    def add(self, name: str, user: str, content: bytes | None = None) -> File:
        file = File(f"F{self._workspace.serial():08}", name, user, content)
        self.by_id[file.id] = file
        return file

    def describe(self, file_id: str) -> Json:
        file = self.by_id[file_id]
        url = f"{self._workspace.url}/files/{file.id}/{quote(file.name, safe='')}"
        return {
            "id": file.id,
            "name": file.name,
            "title": file.title or file.name,
            "user": file.user,
            "size": len(file.content or b""),
            "filetype": PurePosixPath(file.name).suffix.removeprefix(".").lower() or "text",
            "mimetype": mimetypes.guess_type(file.name)[0] or "application/octet-stream",
            "url_private": url,
            "url_private_download": url,
        }

    def get_upload_url(self, arguments: Json) -> Json:
        if not arguments.get("filename") or not str(arguments.get("length")).lstrip("0").isdigit():
            raise SlackError("invalid_arguments", "needs a filename and a length above 0")
        file = self.add(str(arguments["filename"]), BOT_USER_ID)
        return {"file_id": file.id, "upload_url": f"{self._workspace.url}/upload/{file.id}"}

    def complete_upload(self, arguments: Json) -> Json:
        listed = arguments.get("files")
        if not isinstance(listed, list) or not all(isinstance(each, dict) for each in listed):
            raise SlackError("invalid_arguments", "files must be a list of objects")
        for each in listed:
            file = self.by_id.get(str(each.get("id")))
            if file is None or file.content is None:
                raise SlackError("file_not_found", "the file's bytes were not uploaded")
            file.title = each.get("title")
        described = [self.describe(each["id"]) for each in listed]
        if target := arguments.get("channel_id"):
            if str(target) in self._workspace.members:
                raise SlackError("invalid_arguments", "channel_id takes a DM's id, from conversations.open")
            body = {"text": arguments.get("initial_comment"), "blocks": arguments.get("blocks")}
            self._chat.post(self._chat.writable(target), body, files=described)
        return {"files": described}
