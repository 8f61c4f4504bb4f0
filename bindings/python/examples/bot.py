"""The handler of a chat bot: give it each message, and send back what it returns."""

import sortes

LONGEST_MESSAGE = 2000

catalog = sortes.Catalog(files={"omens.txt": "d4 Omens\n1-3 Crows\n4 A red moon"})


def reply(message: str) -> str | None:
    """Answers `!roll TARGET`, such as `!roll 2d6+1`, `!roll omens` or `!roll shop`, and nothing else."""
    command, _, target = message.partition(" ")
    if command != "!roll":
        return None
    try:
        answer = catalog.roll(target.strip()).text
    except sortes.SortesError as error:
        problem = error.problems[0]
        answer = f"{problem.message}: {problem.hint}" if problem.hint else problem.message
    return answer[:LONGEST_MESSAGE]
