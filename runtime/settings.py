"""Settings come from flags, then the environment and `.env`, then `bulletproof.toml`."""

import os
import tomllib
from pathlib import Path
from typing import Any, Literal, get_args

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
)

from domain.errors import InputError
from domain.fit import Preferences
from domain.limits import Limits, Minimum, RuleSet
from domain.look import MOST_PAGES, Look, Paper, ThemeName
from domain.messages.step import Drafting, Pattern, WriterPolicy
from domain.writers import PROFILES, Provider
from runtime.environment import read_dotenv, temporal_address
from runtime.logs import LogFormat
from writers.hosting import SERVICES, is_hosted
from writers.writer import ModelSettings

FILE = "bulletproof.toml"
PORT, UI_OFFSET = 7233, 1000
SHORTEST_KEY = 32


class Settings(BaseSettings, ModelSettings):
    model_config = SettingsConfigDict(
        env_prefix="BULLETPROOF_", env_nested_delimiter="__", env_ignore_empty=True, extra="forbid"
    )

    version: Literal[1] = 1
    home: Path = Field(default_factory=lambda: user_data_path("bulletproof"))
    writer: Provider | None = None
    pattern: Pattern = "loop"
    rules: RuleSet | None = None
    """Short for `limits.rules`."""
    drafting: Drafting | None = None
    theme: ThemeName = Look.theme
    paper: Paper | None = None
    pages: int = Field(0, ge=0, le=MOST_PAGES)
    """The most that a resume may take. 0 is any number."""
    on_deadlock: Literal["ask", "wait", "recommended"] | None = None
    on_exhausted: Literal["keep", "fail"] = "keep"
    entailment: bool = False
    retries: int = Field(3, ge=0, le=10)
    iterations: int = Field(5, ge=1, le=10)
    timeout_seconds: float | None = Field(None, gt=0)
    patience_seconds: float = Field(600, ge=0)
    requests_per_minute: float | None = Field(None, gt=0)
    encrypt: bool = True
    """When off and no key is set, the embedded server shows every draft to every account."""
    encryption_key: SecretStr | None = None
    """One key, or several with commas between: the first encrypts, and any of them decrypts."""
    port: int = Field(PORT, ge=0, le=65535 - UI_OFFSET)
    """The embedded server's port. 0 takes any free one."""
    web_port: int | None = Field(None, ge=0, le=65535)
    web_browser: bool = True
    mcp_out: Path | None = None
    """Where an assistant's runs get their folders."""
    log_format: LogFormat = "text"
    metrics_address: str | None = None
    limits: Limits = Limits()
    preferences: Preferences = Preferences()

    @field_validator("encryption_key")
    @classmethod
    def _cannot_be_guessed(cls, keys: SecretStr | None) -> SecretStr | None:
        each = [] if keys is None else keys.get_secret_value().split(",")
        if any(len(key.strip()) < SHORTEST_KEY for key in each):
            raise ValueError(
                f"a key needs {SHORTEST_KEY} random characters or more, "
                "as from `openssl rand -base64 32`"
            )
        return keys

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        home = Path(os.environ.get("BULLETPROOF_HOME") or user_data_path("bulletproof"))
        files = (InitSettingsSource(cls, read_settings_file(folder)) for folder in (Path(), home))
        return init_settings, env_settings, *files

    @property
    def look(self) -> Look:
        return Look(self.theme, self.paper, self.pages or None)

    @property
    def address(self) -> str | None:
        """An external Temporal server. Without one, the embedded server is used."""
        return temporal_address(os.environ)

    @property
    def providers(self) -> tuple[Provider, ...]:
        """The models that the user has set up for Bulletproof, the default first."""
        return self._set_up(on_request=False)

    @property
    def callable_providers(self) -> tuple[Provider, ...]:
        """Also those that serve only a run that names them."""
        return tuple(dict.fromkeys((*self.providers, *self._set_up(on_request=True))))

    def _set_up(self, on_request: bool) -> tuple[Provider, ...]:
        return tuple(name for name, s in SERVICES.items() if s.is_set_up(self.base_url, on_request))

    def writing(self, provider: Provider) -> WriterPolicy:
        profile = PROFILES[provider]
        local = profile.may_be_local and not is_hosted(provider, self.base_url)
        return WriterPolicy(
            provider=provider,
            pattern=self.pattern if profile.client else "loop",
            # A local model may be small, and loses its way in a whole resume.
            drafting=self.drafting or ("per-position" if local else "together"),
            retries=self.retries,
            iterations=self.iterations,
            # A local model on a laptop may need many minutes for one reply.
            timeout_seconds=self.timeout_seconds or (1800 if local else 120),
            patience_seconds=self.patience_seconds,
        )


def load_settings(**flags: Any) -> Settings:
    """Flags that are None were not given."""
    try:
        read_dotenv()
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        name, problem = ".".join(map(str, first["loc"])), first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            problem = "there is no such setting"
        remedy = f"Correct the flag, the BULLETPROOF_ variable or {FILE}."
        raise InputError(f'The setting "{name}" makes no sense: {problem}.', remedy) from None
    except (SettingsError, UnicodeError, OSError) as error:
        raise InputError(f"The settings cannot be read: {error}.", "Check them and .env.") from None
    given = settings.limits
    stated = tuple(name for name in get_args(Minimum) if name in given.model_fields_set)
    limits = given.replace(rules=settings.rules or given.rules, stated=stated)
    home = settings.home.expanduser().absolute()
    return settings.model_copy(update={"home": home, "limits": limits})


def save_setting(folder: Path, name: str, value: str) -> Path:
    """The file's other settings and its comments stay as they are."""
    import tomlkit

    from documents.atomic import write_files

    path = folder / FILE
    read_settings_file(folder)  # refuses a broken file, with the cause
    document = tomlkit.parse(path.read_text(encoding="utf-8-sig") if path.is_file() else "")
    document[name] = value
    write_files({path: tomlkit.dumps(document).encode()})
    return path


def read_settings_file(folder: Path) -> dict[str, Any]:
    path = folder.expanduser() / FILE
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.is_file() else {}
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        raise InputError(f"{path} is not valid TOML: {error}.", "Correct it, as UTF-8.") from None
