section_number: { label: Section, range: 1-19, default: 1 }
empty_sections: { label: Empty sections, range: 0-15, default: 0 }
figure_level: { label: Figure's level, range: 0-40, default: 1 }
activation_step: { label: Step, range: 1-3, default: 1 }
aware_priority: { label: Priority, range: 1-9, default: 1 }
