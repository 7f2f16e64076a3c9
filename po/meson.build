import('i18n').gettext('raymason', preset: 'glib', args: ['--add-location=file'])
