import numpy
def Remplir(G,l,c):
	for i in range(l):
		for j in range(c):
			G[i,j]=Demande("cellule",0,1)
def Demande(nom,a,b):
	r=int(input(nom+" : "))
	while r>b or r<a:
		r=int(input(nom+" : "))
	return r
def Voisins(G,l,c,i,j):
	r=0
	for x in range(i-1,i+1):
		for y in range(j-1,j+1):
			if x>=0 and y>=0 and x<l and y<c:
				r=r+G[x,y]
	return r-G[i,j]
def Generation(G,l,c,N):
	for i in range(l):
		for j in range(c):
			r=Voisins(G,l,c,i,j)
			if r<2: N[i,j]=0
			if r==2: N[i,j]=G[i,j]
			if r==3: N[i,j]=1
			if r>3: N[i,j]=0
def Afficher(G,l,c):
	for i in range(l):
		r=""
		for j in range(c):
			if G[i,j]==1: r=r+"#"
			else: r=r+"."
		print(r)
l=Demande("l",3,10)
c=Demande("c",3,10)
G=numpy.zeros((l,c),int)
N=numpy.zeros((l,c),int)
Remplir(G,l,c)
vivantes=G.sum()
g=Demande("g",1,10)
for k in range(g):
	Generation(G,l,c,N)
	G=N.copy()
Afficher(G,l,c)
print("Vivantes :",vivantes)
