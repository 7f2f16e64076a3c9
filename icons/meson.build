gnome = import('gnome')
icons = gnome.compile_resources('icons', 'icons.gresource.xml', c_name: 'rm_icons')
