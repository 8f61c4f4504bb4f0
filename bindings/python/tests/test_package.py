"""The installed wheel, beside the command that SORTES_BIN names."""

import itertools
import json
import os
import pickle
import re
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

from bot import reply

import sortes

Path("wood.csv").write_text("d6,Result\n1-5,Deer\n6,Troll\n")
catalog = sortes.Catalog("wood.csv", lang="fr")


def command(*words, program=os.environ["SORTES_BIN"]):
    return subprocess.check_output([program, "--lang", "fr", "-t", "wood.csv", *words], encoding="utf-8")


class Package(unittest.TestCase):
    def test_text_and_results_are_what_the_command_prints(self):
        for target in ["wood", "wood.csv", "4d6kh3", "character", "shop", "encounter"]:
            drawn = catalog.roll(target, seed="7", count=2)
            words = ["roll", target, "--seed", "7", "-n", "2"]
            self.assertEqual(drawn.text + "\n", command(*words))
            self.assertEqual(drawn.results, json.loads(command(*words, "--format", "json"))["results"])

    def test_each_text_is_one_result_be_it_empty_or_of_several_lines(self):
        for entry in ["", "a", "a\nb"]:
            document = {"generators": {"it": {"templates": [entry], "keep_spaces": True}}}
            texts = sortes.Catalog(files={"a.json": json.dumps(document)}, builtin=False)
            for count in [0, 1, 2]:
                self.assertEqual(texts.roll("it", count=count).results, [entry] * count)

    def test_the_seed_vectors_hold(self):
        cases = re.split(r"(?m)^=== .*", Path(os.environ["SORTES_SEED_VECTORS"]).read_text("utf-8"))[1:]
        self.assertTrue(cases)
        for source, *steps in (case.split("\n$ ") for case in cases):
            for step, *expected in (text.rstrip().split("\n") for text in steps):
                files = {"a.yaml": source} if source.strip() else {}
                is_roll = step.startswith("roll ")
                if not is_roll:
                    files["it.json"] = json.dumps({"generators": {"it": step}})
                _, target, *words = step.split(" ") if is_roll else ["roll", "it"]
                options = {"seed": "7"}
                for name, _, value in (word.partition("=") for word in words if word != "json"):
                    options[name] = value.replace("␣", " ") if name == "seed" else json.loads(value or "true")
                drawn = sortes.Catalog(files=files, builtin=False).roll(target, **options)
                if "json" in words:
                    self.assertEqual(drawn.results, [json.loads(line) for line in expected], step)
                else:
                    self.assertEqual(drawn.text, "\n".join(expected), step)

    def test_odds_are_fractions(self):
        self.assertEqual(
            [one.chance for one in catalog.odds("wood").outcomes], [Fraction(5, 6), Fraction(1, 6)]
        )
        self.assertEqual(catalog.odds("3d6").mean, Fraction(21, 2))

    def test_a_batch_gives_the_results_of_a_roll_and_may_be_endless(self):
        results = [one.result for one in itertools.islice(catalog.batch("wood", seed=7), 1500)]
        self.assertEqual(results, catalog.roll("wood", seed="7", count=1500).results)

    def test_threads_share_a_catalog(self):
        with ThreadPoolExecutor(4) as threads:
            texts = set(threads.map(lambda _: catalog.roll("shop", seed="7").text, range(8)))
        self.assertEqual(texts, {catalog.roll("shop", seed="7").text})

    def test_a_folder_is_read(self):
        Path("tables/fen").mkdir(parents=True, exist_ok=True)
        Path("tables/fen/eels.txt").write_bytes("1-6 Anguille fumée".encode("cp1252"))
        folder = sortes.Catalog(Path("tables"), builtin=False)
        self.assertEqual([item.name for item in folder.items()], ["eels"])
        self.assertIn("Anguille fumée", folder.roll("eels").text)

    def test_errors_carry_their_problems(self):
        failures = {
            "missing-file": lambda: sortes.Catalog("absent.csv"),
            "unknown-target": lambda: catalog.roll("wod"),
            "bad-argument": lambda: catalog.roll("wood", count=-1),
        }
        for code, fail in failures.items():
            with self.assertRaises(sortes.SortesError) as raised:
                fail()
            self.assertEqual(pickle.loads(pickle.dumps(raised.exception)).problems[0].code, code)
        self.assertEqual(
            [one.code for one in sortes.check(files={"gap.txt": "d6\n1-2 Oak\n5-6 Elm"})], ["gap"]
        )

    def test_the_wheel_installs_the_command(self):
        installed = Path(sys.executable).with_name("sortes")
        words = ["roll", "shop", "--seed", "7"]
        self.assertEqual(command(*words, program=installed), command(*words))
        self.assertEqual(
            subprocess.run([installed, "roll", "--nonsense"], check=False, capture_output=True).returncode, 2
        )

    def test_the_readme_example_runs(self):
        code = re.search(r"(?s)```python\n(.*?)```", Path("README.md").read_text("utf-8"))[1]
        output = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8")
        self.assertRegex(output, r'(?s)1/6.*did you mean "wood"')

    def test_the_bot_answers(self):
        self.assertEqual(reply("!roll 2d1+1"), "3")
        self.assertRegex(reply("!roll omens"), "Crows|red moon")
        self.assertIn("did you mean", reply("!roll omns"))
        self.assertIsNone(reply("hello"))
