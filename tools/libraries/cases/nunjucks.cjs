const nunjucks = require("nunjucks");

const templates = {
  base: "<title>{% block title %}Site{% endblock %}</title>{% block body %}{% endblock %}",
  page: `{% extends "base" %}{% macro tag(x) %}<i>{{ x | title }}</i>{% endmacro %}
    {% block title %}{{ super() }}: {{ name }}{% endblock %}{% block body %}{% for x in tags | sort %}{{ loop.index }}{{ tag(x) }}{% endfor %}{% endblock %}`,
};
const environment = new nunjucks.Environment({ getSource: path => ({ src: templates[path], path }) }, { autoescape: true });
environment.render("page", { name: "<Home>", tags: ["web", "go"] }, (error, html) => console.log(error, html));
