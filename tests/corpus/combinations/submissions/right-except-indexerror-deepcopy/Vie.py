from copy import deepcopy

def entier(texte, permis):
	while True:
		try:
			n = int(input(texte))
			assert n in permis
			return n
		except (ValueError, AssertionError):
			print("Valeur refusee.")

def Remplir(G, l, c):
	for i in range(l):
		G[i] = [entier("G[%d][%d] = " % (i, j), (0, 1)) for j in range(c)]

def Voisins(G, l, c, i, j):
	s = -G[i][j]
	for x in range(i-1, i+2):
		for y in range(j-1, j+2):
			try:
				if x >= 0 and y >= 0:
					s += G[x][y]
			except IndexError:
				pass
	return s

def Generation(G, l, c, N):
	for i in range(l):
		for j in range(c):
			N[i][j] = int(Voisins(G, l, c, i, j) in ([3], [2, 3])[G[i][j]])

def Afficher(G, l, c):
	print("\n".join("".join(".#"[x] for x in r) for r in G))

l = entier("l = ", range(3, 11))
c = entier("c = ", range(3, 11))
G = [[0]*c for i in range(l)]
N = deepcopy(G)
Remplir(G, l, c)
g = entier("g = ", range(1, 11))
for t in range(g):
	Generation(G, l, c, N)
	G = deepcopy(N)
Afficher(G, l, c)
print("Vivantes : %d" % sum(map(sum, G)))
