"""A table's last few lines of chat. They stay out of its log."""

from sqlalchemy import Connection, delete, insert, select, update

from nanchang.app.table.chat import ChatLine, kept_of, with_clip
from nanchang.server.store import speech
from nanchang.server.store.database import readable
from nanchang.server.store.notifications import notify
from nanchang.server.store.schema import chat, tables


def add_line(connection: Connection, table_id: str, line: ChatLine) -> None:
    if line.speech:
        line = with_clip(line, speech.claim(connection, table_id, line.speaker, line.speech.id))
    advance = update(tables).where(tables.c.id == table_id).values(chat_head=tables.c.chat_head + 1)
    number = connection.execute(advance.returning(tables.c.chat_head)).scalar_one()
    numbered = line.model_copy(update={"number": number}).model_dump_json()
    connection.execute(insert(chat), {"table_id": table_id, "number": number, "line": numbered})
    kept = [each.number for each in kept_of(read_lines(connection, table_id))]
    connection.execute(delete(chat).where(chat.c.table_id == table_id, chat.c.number.not_in(kept)))
    notify(connection, [(table_id, 0, number)])


def read_lines(connection: Connection, table_id: str) -> list[ChatLine]:
    rows = connection.execute(select(chat).where(chat.c.table_id == table_id).order_by(chat.c.number))
    return [readable(ChatLine, row.line) or ChatLine(number=row.number, seat=None, name="", text="…") for row in rows]
