# j'ajoute un cadre de 0 autour de la grille
def Remplir(G,l,c):
  for i in range(1,l+1):
    for j in range(1,c+1):
      v=int(input('G[%d,%d]='%(i,j)))
      while v*(v-1)!=0:
        v=int(input('G[%d,%d]='%(i,j)))
      G[i][j]=v

def Voisins(G,l,c,i,j):
  return G[i-1][j-1]+G[i-1][j]+G[i-1][j+1]\
        +G[i][j-1]+G[i][j+1]\
        +G[i+1][j-1]+G[i+1][j]+G[i+1][j+1]

def Generation(G,l,c,N):
  for i in range(1,l+1):
    for j in range(1,c+1):
      if (G[i][j],Voisins(G,l,c,i,j)) in [(1,2),(1,3),(0,3)]:
        N[i][j]=1
      else:
        N[i][j]=0

def Afficher(G,l,c):
  for i in range(1,l+1):
    s=''
    for x in G[i][1:c+1]:
      s+='#' if x==1 else '.'
    print(s)

l=int(input('l='))
while l>10 or l<3: l=int(input('l='))
c=int(input('c='))
while c>10 or c<3: c=int(input('c='))
G=[[0 for j in range(c+2)] for i in range(l+2)]
N=[[0 for j in range(c+2)] for i in range(l+2)]
Remplir(G,l,c)
g=int(input('g='))
while g>10 or g<1: g=int(input('g='))
for n in range(g):
  Generation(G,l,c,N)
  G=[list(r) for r in N]
Afficher(G,l,c)
print('Vivantes :',sum([sum(r) for r in G]))
