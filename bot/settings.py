"""The operator's settings, from the environment or `.env`."""

from pathlib import Path
from typing import Literal

import platformdirs
from pydantic import (
    Field,
    HttpUrl,
    PositiveInt,
    SecretStr,
    ValidationError,
    WebsocketUrl,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.problems import Problem


class SettingsProblem(Problem):
    """A setting is missing or wrong."""


def data_folder() -> Path:
    return platformdirs.user_data_path("tailgate", appauthor=False)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TAILGATE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        validate_by_name=True,
    )

    discord_token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=lambda: data_folder() / "tailgate.db")
    judge: Literal["meaning", "words"] = "meaning"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    test_server: PositiveInt | None = None
    shards: PositiveInt | None = None
    health_host: str = "127.0.0.1"
    health_port: int | None = Field(None, ge=1, le=65535)
    api_url: HttpUrl | None = None
    gateway_url: WebsocketUrl | None = None

    @field_validator("database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()

    def token(self) -> str:
        token = self.discord_token.get_secret_value().strip() if self.discord_token else ""
        if not token:
            raise SettingsProblem(
                "DISCORD_TOKEN isn't set. Put it in .env, or try `tailgate demo`, which needs none."
            )
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise SettingsProblem("DISCORD_TOKEN has a space or an odd character. Copy it again.")
        return token


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise SettingsProblem(".env isn't UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise SettingsProblem(f"Can't read .env: {error.strerror}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        name = f"TAILGATE_{first['loc'][0]}".upper()
        raise SettingsProblem(f"{name} can't be {first['input']!r}: {first['msg']}.") from None
