format: 2
id: mechanics
title: Mechanics
