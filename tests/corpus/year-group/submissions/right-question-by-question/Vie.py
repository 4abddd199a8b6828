from numpy import array
l=int(input("donner l"))
while(l<3)or(l>10):
    l=int(input("donner l"))
c=int(input("donner c"))
while(c<3)or(c>10):
    c=int(input("donner c"))
G=array([[int]*c]*l)
#question 2
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            G[i][j]=int(input("donner un element"))
            while not(G[i][j]in[0,1]):
                G[i][j]=int(input("donner un element"))
Remplir(G,l,c)
#question 3
"""
def Voisins(G,l,c,i,j):
    return G[i-1][j]+G[i+1][j]+
"""
def Voisins(G,l,c,i,j):
    v=0
    for k in range(l):
        for p in range(c):
            if abs(k-i)<=1 and abs(p-j)<=1:
                v=v+G[k][p]
    v=v-G[i][j]
    return v
#print(Voisins(G,l,c,1,1))
#question 4
N=array([[int]*c]*l)
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            if G[i][j]==1 and(Voisins(G,l,c,i,j)==2 or Voisins(G,l,c,i,j)==3):
                N[i][j]=1
            elif G[i][j]==0 and Voisins(G,l,c,i,j)==3:
                N[i][j]=1
            else:
                N[i][j]=0
    for i in range(l):
        for j in range(c):
            G[i][j]=N[i][j]
g=int(input("donner g"))
while(g<1)or(g>10):
    g=int(input("donner g"))
for x in range(g):
    Generation(G,l,c,N)
#question 5
def Afficher(G,l,c):
    for i in range(l):
        ligne=""
        for j in range(c):
            if G[i][j]==1:
                ligne=ligne+"#"
            if G[i][j]==0:
                ligne=ligne+"."
        print(ligne)
#question 6
Afficher(G,l,c)
nb=0
for i in range(l):
    for j in range(c):
        if G[i][j]==1:
            nb=nb+1
print("Vivantes : ",nb)
