"""The pages for people: the playground, the list of playbooks and the App's set-up."""
