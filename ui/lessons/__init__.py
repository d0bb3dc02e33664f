"""The guided first games: a prepared deal, played through the real engine and screens."""
