from numpy import array
G=array([[int]*11]*11)
N=array([[int]*11]*11)
def remplir(G,l,c):
    for i in range(1,l+1):
        t=input('ligne ').split()
        while len(t)!=c or not set(t)<={'0','1'}:
            t=input('ligne ').split()
        for j in range(1,c+1):
            G[i,j]=int(t[j-1])
def voisins(G,l,c,i,j):
    s=0
    for a in range(1,l+1):
        if abs(a-i)<2:
            for b in range(1,c+1):
                if abs(b-j)<2:
                    s+=G[a,b]
    return s-G[i,j]
def generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            s=voisins(G,l,c,i,j)
            N[i,j]=1 if s==3 or s+G[i,j]==3 else 0
def afficher(G,l,c):
    for i in range(1,l+1):
        print(''.join(['#' if G[i,j]==1 else '.' for j in range(1,c+1)]))
l=c=g=0
while not 3<=l<=10:
    l=int(input('lignes '))
while not 3<=c<=10:
    c=int(input('colonnes '))
remplir(G,l,c)
while not 1<=g<=10:
    g=int(input('nombre d'etapes '))
for k in range(g):
    generation(G,l,c,N)
    G=N.copy()
afficher(G,l,c)
print('Vivantes :',(G==1).sum())
