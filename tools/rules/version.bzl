"""The version that both programs print and that names the release archive."""

VERSION = "0.2.0"
