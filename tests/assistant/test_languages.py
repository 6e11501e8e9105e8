"""The multilingual model is 480 MB, so a stand-in that knows a few words is put where it would be."""

import json
import sqlite3
import time
from contextlib import closing

import numpy as np
import pytest
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from lethe_api import AssistantMemory
from lethe_core.errors import LetheError
from lethe_core.minds.sentence_models import MINILM, MULTILINGUAL, named
from tests.assistant.conftest import MODELS

MEANINGS = [("?",), ("dog", "perro", "собака"), ("tea", "чай")]
COPY = f"models--{MULTILINGUAL.repository.replace('/', '--')}/snapshots/1"


def stand_in_weights():
    chance, layer = np.random.default_rng(0), "encoder.layer.0"
    weights = {
        "embeddings.word_embeddings.weight": chance.normal(size=(len(MEANINGS), 384))
        * [[bool(row)] for row in range(len(MEANINGS))],
        "embeddings.position_embeddings.weight": np.zeros((128, 384)),
        "embeddings.token_type_embeddings.weight": np.zeros((2, 384)),
    }
    for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output"):
        weights |= {f"{name}.LayerNorm.weight": np.ones(384), f"{name}.LayerNorm.bias": np.full(384, 1e-9)}
    attention = [f"attention.{part}" for part in ("self.query", "self.key", "self.value", "output.dense")]
    for name in (*attention, "intermediate.dense", "output.dense"):
        weights[f"{layer}.{name}.weight"] = chance.normal(scale=0.02, size=(384, 384))
        weights[f"{layer}.{name}.bias"] = np.zeros(384)
    return weights


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    (copy := folder / COPY).mkdir(parents=True)
    config = {"num_hidden_layers": 1, "num_attention_heads": 12, "layer_norm_eps": 1e-12}
    (copy / "config.json").write_text(json.dumps(config))
    vocabulary = {word: row for row, words in enumerate(MEANINGS) for word in words}
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, "?"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.Lowercase(), pre_tokenizers.Whitespace()
    written = json.loads(tokenizer.to_str())
    written["model"]["vocab"] = vocabulary
    (copy / "tokenizer.json").write_text(json.dumps(written))
    entries, data = {"__metadata__": {"format": "pt"}}, b""
    for name, tensor in stand_in_weights().items():
        start, data = len(data), data + tensor.astype("<f4").tobytes()
        entries[name] = {"dtype": "F32", "shape": tensor.shape, "data_offsets": [start, len(data)]}
    header = json.dumps(entries).encode()
    (copy / "model.safetensors").write_bytes(len(header).to_bytes(8, "little") + header + data)
    return folder


@pytest.fixture
def both_models(folder, models, monkeypatch):
    """All that the user has, but for the multilingual one."""
    for copy in MODELS.glob("models--*"):
        if not (folder / copy.name).exists():
            (folder / copy.name).symlink_to(copy)
    monkeypatch.setenv("LETHE_MODEL_DIR", str(folder))


def found(memory, query):
    return [card.summary for card in memory.browse(query).memories]


def vectors(store, table):
    with closing(sqlite3.connect(store)) as db:
        return db.execute(f"SELECT * FROM {table}").fetchall()


def test_an_embedder_is_named_or_switched(store, monkeypatch):
    assert {named(each) for each in (True, "on", "YES", "1", " MiniLM ", "all-MiniLM-L6-v2")} == {MINILM}
    assert {named(each) for each in (False, "off", "0")} == {None}
    assert named("multilingual") is named(MULTILINGUAL.repository) is MULTILINGUAL
    monkeypatch.setenv("LETHE_MEMORY_EMBEDDER", "spanish")
    with pytest.raises(LetheError, match=r"LETHE_MEMORY_EMBEDDER.*multilingual.*'spanish'"):
        AssistantMemory(store)
    assert not store.exists()


def test_texts_that_are_embedded_together_do_not_affect_each_other(both_models):
    encode, texts = MULTILINGUAL.load(download=False), ["dog and tea", "tea", "a dog " * 200]
    assert np.allclose(encode(texts), [encode([text])[0] for text in texts], atol=1e-5)


def test_a_change_of_embedder_catches_up_in_the_background(memory, store, both_models):
    memory.import_(
        json.dumps({"version": "1", "nodes": [{"id": f"m{n}", "summary": f"tea {n}"} for n in range(70)]}).encode()
    )
    memory.remember("My dog is Rex")
    assert memory.stats().embedder.status == "off"
    with AssistantMemory(store, embedder="multilingual") as changed:
        assert changed.stats().embedder.to_dict() == {
            "model": "multilingual",
            "status": "embedding",
            "done": 0,
            "total": 71,
        }
        for _ in range(3000):
            if changed.stats().embedder.status == "ready":
                break
            time.sleep(0.01)
        assert changed.stats().embedder.done == 71
        assert found(changed, "собака") == ["My dog is Rex"]


def test_two_embedders_share_a_store_and_leave_each_others_vectors_alone(store, both_models):
    with AssistantMemory(store, embedder=True) as english, AssistantMemory(store, embedder="multilingual") as other:
        english.remember("My dog is Rex")
        other.remember("Я пью чай")
        english.embed(), other.embed()
        before = [vectors(store, table) for table in ("vectors", "vectors_multilingual")]
        assert (found(english, "what pet do I have?"), found(english, "tea")) == (["My dog is Rex"], [])
        assert (found(other, "perro"), found(other, "tea")) == (["My dog is Rex"], ["Я пью чай"])
        assert (english.embed(), other.embed()) == (0, 0)
        assert [vectors(store, table) for table in ("vectors", "vectors_multilingual")] == before

        english.rebuild()
        other.embed()
        assert found(other, "perro") == ["My dog is Rex"]


def test_erasing_takes_the_vector_of_a_model_that_is_not_in_use(memory, store, both_models):
    with AssistantMemory(store, embedder="multilingual") as other:
        dog = other.remember("My dog is Rex")
    [(_, _, vector)] = vectors(store, "vectors_multilingual")
    memory.forget(dog.id, hard=True)
    assert not any(vector in file.read_bytes() for file in store.parent.iterdir())


def test_the_shell_embeds_what_is_missing_or_says_why_not(lethe, both_models, monkeypatch):
    lethe("memory", "remember", "My dog is Rex")
    assert "The embedder is off" in lethe("memory", "embed").err
    monkeypatch.setenv("LETHE_MEMORY_EMBEDDER", "multilingual")
    assert lethe("memory", "embed").out.startswith("Embedded 1 memory.")
    assert "Rex" in lethe("memory", "recall", "perro").out
