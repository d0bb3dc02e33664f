"""Builds assets/packs/. Only this needs the `packs` dependency group; docs/partner.md has the commands."""
