def Remplir(G,l,c):
	for i in range(l):
		for j in range(c):
			while G[i][j] not in ['0','1']:
				G[i][j]=input('? ')
def Voisins(G,l,c,i,j):
	n=0
	for x in range(i-1,i+2):
		for y in range(j-1,j+2):
			if x!=i and y!=j:
				if 0<=x<l and 0<=y<c and G[x][y]=='1':
					n+=1
	return n
def Generation(G,l,c,N):
	for i in range(l):
		for j in range(c):
			n=Voisins(G,l,c,i,j)
			N[i][j]='1' if n==3 else G[i][j] if n==2 else '0'
def Afficher(G,l,c):
	for i in range(l):
		print(''.join(G[i][0:c]).replace('0','.').replace('1','#'))
def nombre(a,b):
	x=int(input('? '))
	while x<a or x>b:
		x=int(input('? '))
	return x
l=nombre(3,10)
c=nombre(3,10)
G=[['']*c for i in range(l)]
N=[['']*c for i in range(l)]
Remplir(G,l,c)
g=nombre(1,10)
for i in range(g):
	Generation(G,l,c,N)
	G,N=N,G
Afficher(G,l,c)
print('Vivantes :',sum([r.count('1') for r in G]))
