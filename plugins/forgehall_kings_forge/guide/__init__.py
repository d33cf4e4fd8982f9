"""What players are shown and told: the view, answers, the glossary and the lesson."""
